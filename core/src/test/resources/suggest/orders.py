import datetime
import boto3
import requests
from pyspark.sql import SparkSession, functions as F
from shop.steps import priced

spark = SparkSession.builder.getOrCreate()
s3 = boto3.client("s3")
password = "hunter2-Xy9$"
day = datetime.date.today().isoformat()
rates = requests.get("https://rates.internal/today")
orders = spark.read.parquet("s3://lake/orders")
items = spark.read.parquet("s3://lake/items")
joined = priced(orders).join(F.broadcast(items), "item_id", "left")
joined.createOrReplaceTempView("joined")
totals = spark.sql("SELECT shop, sum(price) AS total FROM joined GROUP BY shop")
totals.write.mode("overwrite").parquet(f"s3://lake/totals/{day}")
joined.write.mode("append").saveAsTable("sales.lines")
