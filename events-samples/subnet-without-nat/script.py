import json

import boto3
from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
reply = boto3.client("secretsmanager").get_secret_value(SecretId="orders-db")
login = json.loads(reply["SecretString"])
orders = spark.read.jdbc("jdbc:postgresql://orders.example.internal/shop", "orders", properties=login)
orders.write.mode("overwrite").parquet("s3://example-lake/partner/orders/")
