from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/farm"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 200_000, 1, 4).selectExpr(
    "id AS load_id",
    "id % 4000 AS field_id",
    "date_add(DATE'2026-03-01', pmod(hash(id), 240)) AS harvested_on",
    "500 + pmod(hash(id, 2), 9000) AS net_kg",
    "md5(string(id)) AS weighbridge_ticket",
).write.mode("overwrite").parquet(f"{LAKE}/harvest_loads")

spark.range(0, 4_000, 1, 1).selectExpr(
    "id AS id",
    "id % 400 AS station_id",
    "element_at(array('wheat', 'barley', 'oats', 'rye'), int(id % 4) + 1) AS crop",
).write.mode("overwrite").parquet(f"{LAKE}/fields")

spark.range(0, 96_000, 1, 2).selectExpr(
    "id % 400 AS station",
    "date_add(DATE'2026-03-01', int(id DIV 400)) AS observed_on",
    "pmod(hash(id), 3000) / 100 AS rain_mm",
    "pmod(hash(id, 3), 3500) / 100 AS max_temp_c",
).write.mode("overwrite").parquet(f"{LAKE}/station_days")
