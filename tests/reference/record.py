"""Records what the publisher's own software makes of some texts, for EncoderTest.

Usage: record.py MODEL > tests/data/encoder-reference.json
MODEL is the publisher's folder. Needs sentence-transformers.
"""
import json
import sys

from sentence_transformers import SentenceTransformer

MAX_TOKENS = 256
# Each is a text and how often it is repeated.
TEXTS = {
    "empty": ("", 1),
    "blank": (" \t\n\n  ", 1),
    "English": ("I'd like LAST night's taxi paid back; they'RE asking £1234.50, aren't they?", 1),
    "typos": ("cna i gte teh tiket refundded plz", 1),
    "German": ("Können wir die Straßenbahnfahrkartenerstattung früher beantragen?", 1),
    "decomposed accents": ("Re\u0301sume\u0301 de la re\u0301union a\u0300 Montre\u0301al", 1),
    "Chinese": ("请帮我开一张增值税发票，抬头写公司全称。", 1),
    "Japanese": ("明日のミーティングの議事録をまとめてください。", 1),
    "Korean": ("내일 회의실을 예약해 주세요", 1),
    "Russian": ("Сколько дней отпуска у меня осталось?", 1),
    "Arabic": ("أريد حجز غرفة اجتماعات ليوم الثلاثاء ٢٣", 1),
    "Hindi": ("मुझे अगले हफ़्ते छुट्टी चाहिए", 1),
    "Thai": ("ช่วยจองห้องประชุมให้หน่อย", 1),
    "emoji": ("🎉 party 👩🏽‍💻🇩🇪 ❤️ done✅", 1),
    "code": ("if (fooBar[0] != HTTPServer) {\r\n\treturn a/b;\r\n}//\n", 1),
    "odd characters": ("\ufeffa\u00a0b\u2028c\u0000d\u3000 \U0001d49c\u200b", 1),
    "past the local window": ("Book the large room, then order sandwiches for 12. ", 12),
    "huge": ("Count the stock on every shelf twice. ", 100_000),
    "huge without a break": ("abc", 100_000),
    "huge and Chinese": ("盘点仓库", 20_000),
}

model = SentenceTransformer(sys.argv[1], device="cpu").float()
model.max_seq_length = MAX_TOKENS
lines = []
for name, (text, repeats) in TEXTS.items():
    tokens = model.tokenizer(text * repeats, truncation=True, max_length=MAX_TOKENS)
    ids = tokens["input_ids"]
    # Not `encode`, which trims the text.
    states = model[0].auto_model(**tokens.convert_to_tensors("pt", prepend_batch_axis=True)).last_hidden_state
    vector = states[0, 0] / states[0, 0].norm()
    entry = {"name": name, "text": text, "repeats": repeats, "tokens": ids, "vector": [round(v, 4) for v in vector.tolist()]}
    lines.append(json.dumps(entry, separators=(",", ":")))
print("[\n" + ",\n".join(lines) + "\n]")
