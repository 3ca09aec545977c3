from datetime import date, timedelta
from pathlib import Path

folder = Path("/tmp/data-lake/canteen")
folder.mkdir(parents=True, exist_ok=True)
sales = (f"{date(2019, 1, 1) + timedelta(n % 2500)},{n % 7},{n % 400}\n" for n in range(20_000))
(folder / "sales.csv").write_text("day,till,pence\n" + "".join(sales))
