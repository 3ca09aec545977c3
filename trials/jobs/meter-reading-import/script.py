from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"
URL = f"jdbc:derby:jar:({LAKE}/meters/billing.zip)billing"

spark = SparkSession.builder.appName("meter-reading-import").getOrCreate()

readings = spark.read.format("jdbc").option("url", URL).option("dbtable", "READINGS").load()

bills = readings.withColumn("bill", F.repeat(F.sha2(F.col("UNITS").cast("string"), 512), 48))
bills.write.mode("overwrite").partitionBy("TARIFF").parquet(f"{LAKE}/out/bills")
spark.stop()
