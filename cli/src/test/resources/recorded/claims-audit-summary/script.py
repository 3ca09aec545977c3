from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("claims-audit-summary").getOrCreate()

claims = spark.read.parquet(f"{LAKE}/insurance/claims").where(F.col("amount") > 0).cache()
print("claims read:", claims.count())

for dimension in ("branch_id", "peril"):
    totals = claims.groupBy(dimension).agg(F.count("*").alias("claims"), F.sum("amount").alias("paid"))
    totals.write.mode("overwrite").parquet(f"{LAKE}/out/claims_by_{dimension}")
    print("rows written:", spark.read.parquet(f"{LAKE}/out/claims_by_{dimension}").count())
spark.stop()
