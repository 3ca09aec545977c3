from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("contract-clause-scan").getOrCreate()

contracts = spark.read.parquet(f"{LAKE}/legal/contracts")

clauses = contracts.select(
    "office",
    "contract_id",
    F.col("body").endswith("indemnity").alias("has_indemnity"),
    F.octet_length("body").alias("bytes"),
)
clauses.write.mode("overwrite").parquet(f"{LAKE}/out/contract_clauses")
print("rows written:", spark.read.parquet(f"{LAKE}/out/contract_clauses").count())
spark.stop()
