from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("fleet-fault-reports").getOrCreate()

vehicles = spark.read.parquet(f"{LAKE}/fleet/vehicles")
faults = spark.read.parquet(f"{LAKE}/fleet/faults")

top = faults.groupBy("vehicle_id").count().orderBy(F.desc("count")).first()[0]
salt = F.pmod(F.hash(*faults.columns), F.lit(32))
faults = faults.withColumn("salt", F.when(F.col("vehicle_id").eqNullSafe(top), salt).otherwise(0))
salts = F.sequence(F.lit(0), F.when(F.col("vehicle_id") == top, 31).otherwise(0))
vehicles = vehicles.withColumn("salt", F.explode(salts))
joined = vehicles.join(faults, ["vehicle_id", "salt"], "left").drop("salt")

reports = joined.withColumn("has_fault", F.col("fault_id").isNotNull())
reports.write.mode("overwrite").parquet(f"{LAKE}/out/fault_reports")
print("rows written:", spark.read.parquet(f"{LAKE}/out/fault_reports").count())
spark.stop()
