from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 1_400_000, 1, 24).selectExpr(
    "id AS claim_id",
    "id % 40 AS branch_id",
    "id % 9 AS peril",
    "id % 5000 / 4 AS amount",
    "sha2(concat('n', id), 512) AS adjuster_notes",
    "concat(sha2(concat('d', id), 512), sha2(concat('e', id), 512)) AS document_digests",
).write.mode("overwrite").parquet(f"{LAKE}/insurance/claims")
