from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("order-margin-ledger").getOrCreate()

lines = spark.read.parquet(f"{LAKE}/retail/order_lines")
costs = spark.read.parquet(f"{LAKE}/retail/supplier_costs")

ledger = (
    lines.join(costs, "sku")
    .withColumn("cost", F.col("quantity") * F.col("unit_cost"))
    .repartition("store_id")
)
ledger.write.mode("overwrite").partitionBy("store_id").parquet(f"{LAKE}/out/margin_ledger")
print("rows written:", spark.read.parquet(f"{LAKE}/out/margin_ledger").count())
spark.stop()
