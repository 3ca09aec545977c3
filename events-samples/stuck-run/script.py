import logging

import requests
from pyspark.sql import SparkSession

logging.basicConfig(level=logging.INFO)
spark = SparkSession.builder.getOrCreate()

rates = spark.read.parquet("s3://example-lake/finance/rates")
logging.info("asking the pricing service about %d rates", rates.count())
margin = requests.get("https://pricing.example.com/margin").json()["margin"]
rates.selectExpr(f"rate * {margin} AS rate").write.mode("overwrite").parquet("s3://example-lake/out/rates")
