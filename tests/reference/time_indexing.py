"""Prints the milliseconds that sentence-transformers takes to embed the JSON list of texts on standard input.

Usage: time_indexing.py MODEL MAX_TOKENS
"""
import json
import sys
import time

from sentence_transformers import SentenceTransformer

# In 32 bits, since few processors are quick at the published 16.
model = SentenceTransformer(sys.argv[1], device="cpu").float()
model.max_seq_length = int(sys.argv[2])
texts = json.load(sys.stdin.buffer)
model.encode(texts[:4])


def milliseconds(batch_size):
    start = time.perf_counter()
    model.encode(texts, batch_size=batch_size)
    return 1000 * (time.perf_counter() - start)


# Its default, and one that pads less.
print(min(milliseconds(32), milliseconds(8)))
