from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/ads"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 1_000_000, 1, 12).selectExpr(
    "id AS impression_id",
    "IF(pmod(hash(id), 100) < 85, 4417, pmod(hash(id, 1), 90000)) AS line_item_id",
    "int(id % 30) AS exchange_id",
    "int(id % 11) AS viewable_seconds",
    "repeat(sha2(string(id), 256), 8) AS bid_request",
).write.mode("overwrite").parquet(f"{LAKE}/impressions")

spark.range(0, 90_000, 1, 2).selectExpr(
    "id AS line_item_id",
    "id % 700 AS advertiser_id",
    "100 + pmod(hash(id), 900) AS cpm_cents",
    "md5(string(id)) AS order_ref",
).write.mode("overwrite").parquet(f"{LAKE}/line_items")

spark.range(0, 30, 1, 1).selectExpr(
    "int(id) AS exchange_id",
    "concat('exchange-', id) AS exchange_name",
    "int(5 + id % 10) AS fee_percent",
).write.mode("overwrite").parquet(f"{LAKE}/exchanges")

spark.range(0, 700, 1, 1).selectExpr(
    "id AS advertiser_id",
    "element_at(array('EUR', 'GBP', 'USD'), int(id % 3) + 1) AS currency",
).write.mode("overwrite").parquet(f"{LAKE}/advertisers")
