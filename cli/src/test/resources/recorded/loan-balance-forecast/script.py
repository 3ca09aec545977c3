from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("loan-balance-forecast").getOrCreate()

loans = spark.read.parquet(f"{LAKE}/lending/loans")

for month in range(36):
    owed = F.col("balance") * (1 + F.col("monthly_rate")) - F.col("instalment")
    loans = loans.withColumn("balance", F.when(F.col("balance") > 0, owed).otherwise(F.col("balance")))

outstanding = loans.where(F.col("balance") > 0)
outstanding.write.mode("overwrite").parquet(f"{LAKE}/out/loan_forecast")
print("rows written:", spark.read.parquet(f"{LAKE}/out/loan_forecast").count())
spark.stop()
