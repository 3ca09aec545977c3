"""Makes the input of each job named on the command line, unless this text of its function already has.

A job's function has the job's name. It is called for each side, or once if it takes no `after`.
"""

import inspect
import shutil
import sys
from pathlib import Path

from pyspark.sql import SparkSession

LAKE = Path("/tmp/data-lake/pairs")


def table(path, rows, *columns, files=4, kind="parquet"):
    spark = SparkSession.builder.getOrCreate()
    spark.range(rows, numPartitions=files).selectExpr(*columns).write.save(str(path), kind, header=True)


def copy_files(path, times):
    for file in list(path.glob("part-*")):
        for copy in range(1, times):
            shutil.copy(file, path / file.name.replace("part-", f"part-{copy}-"))


def pick(count, seed):
    """SQL for a number below `count` that looks random and is the same each time."""
    return f"pmod(xxhash64(id, {seed}), {count})"


def page_view_rollup(folder, after):
    url = f"concat('https://example.com/shop/s', {pick(40, 1)}, '/item/', {pick(90000, 2)}) url"
    table(folder / "views", 1_000_000, url, f"{pick(500000, 3)} visitor")
    copy_files(folder / "views", 8 if after else 1)


def card_spend_velocity(folder, after):
    card = f"if({after} and id % 2 = 0, 0, {pick(50000, 1)}) card"
    table(folder / "payments", 600_000, card, f"{pick(864000, 2)} second", f"{pick(9000, 3)} / 100 amount")


def basket_brand_sales(folder, after):
    table(folder / "lines", 2_000_000, f"{pick(22000, 1)} product", f"{pick(900, 2)} amount", files=1)
    copy_files(folder / "lines", 12)
    columns = "id product", f"{pick(200, 1)} brand", "md5(string(id)) label"
    table(folder / "products", 32_000 if after else 22_000, *columns, files=1)


def sensor_daily_means(folder, after):
    columns = f"{pick(50, 1)} sensor", "xxhash64(id) second", "rand(1) value"
    table(folder / "readings", 500 if after else 1_500_000, *columns, files=1 if after else 4)
    copy_files(folder / "readings", 3000 if after else 1)


def parcel_rate_quotes(folder, after):
    table(folder / "parcels", 1200, "id parcel", f"{pick(300, 1)} / 10 kilos", files=2)
    if after:
        (folder / "outage").touch()


def ad_reach_summary(folder, after):
    columns = f"{pick(8000, 1)} viewer", f"{pick(8000, 2 if after else 1)} advert", f"{pick(50, 3)} cost"
    table(folder / "impressions", 14_000_000, *columns, files=2)


def depot_address_geocode(folder):
    table(folder / "addresses", 1680, "id address", "upper(substr(md5(string(id)), 1, 7)) postcode", files=2)


def call_prefix_billing(folder):
    dialled = f"concat('0', {pick(900, 1)} + 100, '-', {pick(9000, 2)} + 1000, '-', {pick(900, 3)}) dialled"
    table(folder / "calls", 1_500_000, dialled, f"{pick(600, 4)} seconds")
    copy_files(folder / "calls", 7)


def ward_stay_reports(folder, after):
    table(folder / "stays", 100_000, "id stay", f"{pick(30, 1)} ward", f"{pick(14, 2)} nights", kind="json")
    table(folder / "tariffs", 30, "id ward", "200 + id rate", files=1)
    (folder / "export-states").write_text("RUNNING\n" * (10 if after else 0) + "READY\n")


def policy_premium_totals(folder):
    table(folder / "premiums", 1_000_000, f"{pick(100000, 1)} holder", f"{pick(900, 2)} premium")


def store_stock_feed(folder, after):
    columns = f"{pick(400, 1)} store", f"concat('SKU-', {pick(80000, 2)}) sku", f"{pick(90, 3)} units"
    table(folder / "stock", 600_000, *columns, files=2, kind="csv")
    copy_files(folder / "stock", 6 if after else 1)


def login_device_links(folder, after):
    device = f"if({after} and id % 27 = 0, 0, {pick(400000, 1)}) device"
    table(folder / "logins", 600_000, device, "id account", f"{pick(30, 2)} country", f"{pick(86400, 3)} second")


def flight_fare_extracts(folder, after):
    columns = f"{pick(45000, 1)} route", f"{pick(3, 2)} cabin", f"{pick(700, 3)} fare"
    table(folder / "bookings", 2_000_000, *columns, files=1)
    copy_files(folder / "bookings", 10)
    columns = "id route", f"{pick(12, 1)} region", "md5(string(id)) code"
    table(folder / "routes", 64_000 if after else 45_000, *columns, files=1)


def fund_risk_simulation(folder):
    table(folder / "funds", 250, "id fund", "rand(1) volatility", files=1)


def ledger_table_copy(folder):
    folder.mkdir(parents=True)


def currency_rate_tables(folder):
    table(folder / "rates", 14_600, "id % 40 currency", "id div 40 age", "rand(1) rate", files=1, kind="csv")


def prepare(name):
    make = globals()[name.replace("-", "_")]
    home, source = LAKE / name, inspect.getsource(make)
    marker = home / "prepared"
    if marker.exists() and marker.read_text() == source:
        return
    shutil.rmtree(home, ignore_errors=True)
    if "after" in inspect.signature(make).parameters:
        make(home / "before", after=False)
        make(home / "after", after=True)
    else:
        make(home / "before")
        (home / "after").symlink_to("before")
    marker.write_text(source)


for job in sys.argv[1:]:
    prepare(job)
