from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 300_000, 1, 4).selectExpr(
    "id AS line_id",
    "id % 2000 AS sku",
    "pmod(hash(id), 90) AS store_id",
    "1 + id % 5 AS quantity",
    "md5(string(id)) AS order_ref",
).write.mode("overwrite").parquet(f"{LAKE}/retail/order_lines")

spark.range(0, 300_000, 1, 4).selectExpr(
    "id % 2000 AS sku",
    "date_add(date'2026-01-01', int(id / 2000)) AS valid_from",
    "pmod(hash(id), 9000) / 100 AS unit_cost",
    "md5(concat('q', id)) AS quote_ref",
).write.mode("overwrite").parquet(f"{LAKE}/retail/supplier_costs")
