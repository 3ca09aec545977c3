from pathlib import Path

folder = Path("/tmp/data-lake/energy")
folder.mkdir(parents=True, exist_ok=True)
(folder / "usage.csv").write_text("meter,kwh\n" + "".join(f"{n % 70},{n % 900}\n" for n in range(3_000)))
(folder / "bands.csv").write_text("band,floor\n" + "".join(f"B{n},{n}\n" for n in range(900)))
