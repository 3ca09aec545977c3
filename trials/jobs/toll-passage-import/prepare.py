import gzip
import random
from pathlib import Path

FOLDER = Path("/tmp/data-lake/tolls/passages")

FOLDER.mkdir(parents=True, exist_ok=True)
generator = random.Random(1)
with gzip.open(FOLDER / "passages.csv.gz", "wt", compresslevel=1) as file:
    file.write("passage_id,gantry_id,image_digest\n")
    for passage in range(500_000):
        file.write(f"{passage},{passage % 48},{generator.randbytes(256).hex()}\n")
