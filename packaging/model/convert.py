"""Converts the publisher's files in SOURCE into the one GGUF file that core/search/ModelFile.cpp reads.

Usage: convert.py SOURCE TARGET
"""
import json
import pathlib
import struct
import sys

import gguf
import numpy
import xxhash

Q8_0 = gguf.GGMLQuantizationType.Q8_0
BLOCK = 32
DIGEST_CHUNK = 1 << 20


def tensors_in(path):
    """Reads a safetensors file of bfloat16, a type that NumPy lacks."""
    with path.open("rb") as file:
        (length,) = struct.unpack("<Q", file.read(8))
        header = json.loads(file.read(length))
    header.pop("__metadata__", None)
    data = numpy.memmap(path, dtype="<u2", mode="r", offset=8 + length)
    for name, entry in sorted(header.items()):
        start, end = (offset // 2 for offset in entry["data_offsets"])
        yield name, (data[start:end].astype("<u4") << 16).view("<f4").reshape(entry["shape"])


def quantized_by_row(matrix):
    """Q8_0 whose blocks share one scale in each row, so that a row's products can be summed as integers."""
    scales = (numpy.abs(matrix).max(axis=1, keepdims=True) / 127).astype("<f2")
    levels = numpy.rint(matrix / numpy.maximum(scales.astype("<f4"), 1e-12)).clip(-127, 127)
    blocks = numpy.empty((len(matrix), matrix.shape[1] // BLOCK), dtype=[("scale", "<f2"), ("levels", "i1", BLOCK)])
    blocks["scale"] = scales
    blocks["levels"] = levels.reshape(len(matrix), -1, BLOCK)
    return blocks.view(numpy.uint8)


def sorted_vocabulary(path):
    """Each token's bytes with its id. The publisher spells every byte as a printable character."""
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    byte_of = {chr(byte): byte for byte in printable}
    byte_of |= {chr(0x100 + at): byte for at, byte in enumerate(sorted(set(range(256)) - set(printable)))}
    vocabulary = json.loads(path.read_text(encoding="utf-8"))["model"]["vocab"]
    return sorted((bytes(byte_of[letter] for letter in token), number) for token, number in vocabulary.items())


def append_digest(path):
    digest = 0
    with path.open("r+b") as file:
        while chunk := file.read(DIGEST_CHUNK):
            digest = xxhash.xxh3_64_intdigest(chunk, seed=digest)
        file.write(struct.pack("<Q", digest))


def convert(source, target):
    writer = gguf.GGUFWriter(target, "skillwright-encoder-1")
    tokens, ids = zip(*sorted_vocabulary(source / "tokenizer.json"))
    writer.add_tensor("vocabulary.bytes", numpy.frombuffer(b"".join(tokens), dtype="i1"))
    writer.add_tensor("vocabulary.starts", numpy.cumsum([0, *map(len, tokens)], dtype="<i4"))
    writer.add_tensor("vocabulary.ids", numpy.array(ids, dtype="<i4"))

    tensors = dict(tensors_in(source / "model.safetensors"))
    token_table = tensors.pop("embeddings.tok_embeddings.weight")
    for name, tensor in tensors.items():
        if tensor.ndim == 1:
            writer.add_tensor(name, tensor)
        else:
            writer.add_tensor(name, quantized_by_row(tensor), raw_dtype=Q8_0)
    # Last, since all that comes before it is read into memory.
    writer.add_tensor("token_table", gguf.quantize(token_table, Q8_0), raw_dtype=Q8_0)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    append_digest(target)


convert(*map(pathlib.Path, sys.argv[1:3]))
