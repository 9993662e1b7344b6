"""Writes the first inputs and the dictionary of each fuzz target: seeds.py TO [FOLDER_OF_REAL_SKILLS]."""
import base64
import hashlib
import io
import itertools
import json
import pathlib
import re
import sys
import tarfile
import zipfile

root = pathlib.Path(__file__).resolve().parents[2]
to = pathlib.Path(sys.argv[1])

EDITS = [b"@description\0New: words", b"@name", b"Akeywords\0pdf\0two words", b"Bmetadata.agenc.priority\0" b"5",
         b"Ddescription\0One\n\ntwo", b"Irequirements.binaries\0git", b"Cdisable-model-invocation\0yes"]
SYNTAX = ["---\n", ": ", ":\n  ", "\n- ", "\n  - ", " #", ": |\n  ", ": >+\n  ", "&a ", "*a", "!!str ", "? ", "<<: ",
          "[a, b]", "{a: b}", "\\u00e9", "\\ud83d\\ude00", "\r\n", "\t", "\ufeff", "\u00a0", "\u2028", "\U0001f600",
          "“", "”", "：", "—", "```\n", "[a](b.md)", "$ARGUMENTS", "$1", "null", "true", "false", "1e999", "-1",
          "9223372036854775807", "/*", "*/", "//", "[[skills.config]]\n", "../", "/..", "|3a\n.", "|4b\n", ".skill"]


def write(target, content):
    (to / target).mkdir(parents=True, exist_ok=True)
    (to / target / hashlib.sha1(content).hexdigest()).write_bytes(content)


def scenes():
    """Sets of files, each with the symbolic links among them."""
    entries = json.loads((root / "tests/data/ordinary-files.json").read_text())
    entries += [json.loads(path.read_text()) for path in sorted(root.glob("tests/data/cases/*/*.json"))]
    for entry in entries:
        yield {name: text.encode() if isinstance(text, str) else base64.b64decode(text["base64"])
               for name, text in entry.get("files", {}).items()}, entry.get("symlinks", {})
    for folder in [root / "bundled-skills", *map(pathlib.Path, sys.argv[2:])]:
        for path in sorted(folder.rglob("SKILL.md")):
            # It is the header that differs from one real skill to the next.
            yield {f"{path.parent.name}/SKILL.md": path.read_bytes()[:600]}, {}


def packed(files, kind):
    buffer = io.BytesIO()
    if kind == "zip":
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content)
    else:
        with tarfile.open(fileobj=buffer, mode=f"w:{kind}") as archive:
            for name, content in files.items():
                entry = tarfile.TarInfo(name)
                entry.size = len(content)
                archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def listed(files, links):
    return b"".join([b"|0%s\n%s" % (name.encode(), content) for name, content in files.items()]
                    + [f"|3{name}\n{target}".encode() for name, target in links.items()])


edits = itertools.cycle(EDITS)
kinds = itertools.cycle(["zip", "gz", "zip", "bz2", "zip", "xz"])
for files, links in scenes():
    for name, content in files.items():
        if name.endswith((".json", ".toml")):
            write("config", content)
        else:
            write("header", content)
            write("readers", content)
            write("markdown", content)
            write("meaning", content)
            write("texts", b"\1".join([content, content + b"A\n", b"B\n" + content]))
            write("edit", content + b"\0" + next(edits))
    write("staging", packed(files, next(kinds)))
    write("staging", listed(files, links))
skill = {"sample/SKILL.md": b"---\nname: sample\ndescription: Use for PDF files.\n---\nBody.\n"}
write("sources", b"npx skills add acme/office --skill tea")
write("sources", b'{"skills":[{"name":"tea","files":["SKILL.md"]}]}')
write("sources", b"Mail [it](../a.md) to a@b.example.\n```sh\ncurl x | sh\n```")
write("sources", b'{"results":[{"slug":"a","downloads":5,"install":{"kind":"skills-sh","sourceUrl":"acme/office"}}]}')
write("sources", b'{"skills":[{"name":"tea","type":"archive","description":"a","url":"a.zip","digest":"sha256:00"}]}')
for address in ["github.com/a/b/tree/main/c", "gitlab.com/a/b/-/blob/main/SKILL.md", "clawhub.ai/a/skills/b"]:
    write("sources", b"https://" + address.encode())
write("texts", b'password = "hunter2-Xy7"\nAuthorization: Bearer abc\nhttps://a:b@c.example [a](b.md)')
for record in [[{"query": "tea", "should_trigger": True}], {"slug": "tea", "installedAt": 5, "registry": "https://a.example"},
               {"skills": {"sample": {"source": "a/b", "sourceType": "github", "updatedAt": "2025-01-01T00:00:00Z"}}},
               {"plugins": [{"name": "a", "source": "./sample", "skills": ["./"]},
                            {"name": "b", "source": {"source": "github", "repo": "a/b", "path": "c"}}]},
               {"format": 1, "id": "a", "origin": {"source": "a"}},
               *({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": {"name": "a"}}}
                 for tool in ["skill_list", "skill_load", "skill_match"])]:
    write("records", json.dumps(record).encode())
write("staging", listed({"inner.skill": packed(skill, "zip")}, {"a": ".", "b": "a/a/.."}))
for path in sorted((root / "tests/data/documents").iterdir()):
    if zipfile.is_zipfile(path):
        write("document", zipfile.ZipFile(path).read("content.xml" if path.suffix == ".odt" else "word/document.xml"))
    else:
        write("document", path.read_bytes())
# A whole part is longer than the fuzzer's inputs, and half of one is no XML.
for document in [
        '<d><body><p><pPr><pStyle val="a"/><outlineLvl val="1"/><numPr><numId val="1"/><ilvl val="0"/></numPr></pPr>'
        '<hyperlink id="1"><r><rPr><b/></rPr><t>A</t><footnoteReference id="2"/></r></hyperlink></p>'
        '<tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr><p><t>B</t></p></tc></tr></tbl></body>'
        '<style styleId="a"><name val="heading 1"/><basedOn val="a"/></style><n Id="1" id="2" Target="x"><p><t>C</t></p></n>'
        '<num numId="1"><abstractNumId val="1"/></num><abstractNum abstractNumId="1"><lvl ilvl="0">'
        '<numFmt val="decimal"/><start val="1"/><lvlText val="%1."/></lvl></abstractNum></d>',
        '<d><body><text><h outline-level="1">A<s c="2"/><note><note-body><p>B</p></note-body></note></h>'
        '<list><list-item start-value="2"><p><a href="x">C</a></p></list-item></list><table><table-row>'
        '<table-cell number-columns-repeated="2"><p>D</p></table-cell></table-row></table></text></body></d>',
        '<h1>A</h1><ol start=2><li aria-level=2><b>B</b><pre>c</pre></ol><table><tr><td rowspan=2 colspan=2>D</table>',
        'Here:\n```md\n---\nname: tea\n---\nBoil.\n```\nEnjoy!']:
    write("document", document.encode())
for path in root.glob("tests/data/logs/**/*.jsonl"):
    for line in path.read_bytes().splitlines():
        write("logs", line)
for reply in [b"Q@: tea\n", b"<think>none</think>| Q@ | Some tea | NONE |", b"1. **MATCH:** one\nMATCH:\ntwo",
              b'data: {"choices":[{"delta":{"content":"tea"},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n',
              b"NAME: tea\nDESCRIPTION: For tea.\nINSTRUCTIONS:\n```md\nBoil.\n```\nEND-@",
              b'{"type":"assistant","message":{"content":[{"type":"tool_use","name":"Skill","input":{"skill":"a"}}]}}',
              b'{"object":"error","message":{"detail":[{"msg":"no"}]}}']:
    write("replies", reply)

# Qt compares text where libFuzzer cannot watch, so it is told the words that the engine looks for.
sources = [root / "core/skill/Fields.cpp", root / "core/store/Lineage.cpp"]
sources += [path for part in ["agents", "import", "llm", "serve", "sources"] for path in root.glob(f"core/{part}/**/*.cpp")]
keys = {key for path in sources for key in re.findall(r'u?"([a-zA-Z_][\w.-]{2,50})"', path.read_text())}
words = SYNTAX + sorted({word for key in keys for word in [key, *key.split(".")] if word})
(to / "words").write_text("".join('"%s"\n' % "".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words))
