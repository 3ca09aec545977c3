"""Print each output's row count, and a checksum of its rows in any order. Run it with spark-submit."""

from pathlib import Path

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.driver.host", "127.0.0.1").config("spark.ui.enabled", "false").getOrCreate()
for folder in sorted(Path("/tmp/data-lake/out").iterdir()):
    rows = spark.read.csv(str(folder), header=True) if any(folder.glob("*.csv")) else spark.read.parquet(str(folder))
    # A sum of doubles depends on the order of its terms.
    columns = [F.round(name, 2) if kind == "double" else F.col(name) for name, kind in sorted(rows.dtypes)]
    count, checksum = rows.agg(F.count("*"), F.sum(F.xxhash64(*columns).cast("decimal(38,0)"))).first()
    print(folder.name, count, checksum)
