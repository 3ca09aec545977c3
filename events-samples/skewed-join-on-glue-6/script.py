from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("fleet-fault-reports").getOrCreate()

vehicles = spark.read.parquet(f"{LAKE}/fleet/vehicles")
faults = spark.read.parquet(f"{LAKE}/fleet/faults")

reports = vehicles.join(faults, "vehicle_id", "left").withColumn("has_fault", F.col("fault_id").isNotNull())
reports.write.mode("overwrite").parquet(f"{LAKE}/out/fault_reports")
print("rows written:", spark.read.parquet(f"{LAKE}/out/fault_reports").count())
spark.stop()
