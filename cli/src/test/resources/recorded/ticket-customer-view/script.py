from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("ticket-customer-view").getOrCreate()

tickets = spark.read.parquet(f"{LAKE}/crm/tickets")
customers = spark.read.parquet(f"{LAKE}/crm/customers")

view = tickets.where(F.col("priority") > 0).join(customers, "customer_id", "left")
view.write.mode("overwrite").parquet(f"{LAKE}/out/ticket_view")
print("rows written:", spark.read.parquet(f"{LAKE}/out/ticket_view").count())
spark.stop()
