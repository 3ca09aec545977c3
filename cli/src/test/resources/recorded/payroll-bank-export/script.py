from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("payroll-bank-export").getOrCreate()

payments = spark.read.parquet(f"{LAKE}/payroll/payments")

export = (
    payments.withColumn("amount", F.round("amount", 2))
    .coalesce(1)
    .sortWithinPartitions("sort_code", "payment_id")
)
export.write.mode("overwrite").csv(f"{LAKE}/out/bank_export", header=True)
print("rows written:", spark.read.csv(f"{LAKE}/out/bank_export", header=True).count())
spark.stop()
