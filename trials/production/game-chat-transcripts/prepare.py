from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/game"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 900_000, 1, 16).selectExpr(
    "id AS message_id",
    "IF(pmod(hash(id), 100) < 80, 1, 2 + pmod(hash(id, 1), 20000)) AS channel_id",
    "pmod(hash(id, 2), 5000) AS player_id",
    "timestamp_seconds(1796000000 + id % 86400) AS sent_at",
    "repeat(md5(string(id)), 16) AS body",
).write.mode("overwrite").parquet(f"{LAKE}/chat_messages")

spark.range(0, 10_000, 1, 1).selectExpr(
    "id % 5000 AS player_id",
    "concat('player', id) AS handle",
    "id DIV 5000 AS revision",
    "id % 97 = 0 AS is_staff",
).write.mode("overwrite").parquet(f"{LAKE}/player_history")

spark.range(0, 20_002, 1, 1).selectExpr(
    "id AS channel_id",
    "IF(id = 1, 'lobby', 'party') AS channel_kind",
).write.mode("overwrite").parquet(f"{LAKE}/channels")
