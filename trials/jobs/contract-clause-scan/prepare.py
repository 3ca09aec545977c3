import shutil
from pathlib import Path

from pyspark.sql import SparkSession

CONTRACTS = Path("/tmp/data-lake/legal/contracts")

spark = SparkSession.builder.getOrCreate()

shutil.rmtree(CONTRACTS, ignore_errors=True)
spark.range(0, 4_000, 1, 1).selectExpr(
    "id AS contract_id",
    "concat(repeat(sha2(string(id), 512), 600), if(id % 5 = 0, ' indemnity', '')) AS body",
).write.parquet(f"{CONTRACTS}/office=0")
for office in range(1, 24):
    shutil.copytree(CONTRACTS / "office=0", CONTRACTS / f"office={office}")
