from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("pension-statement-export").getOrCreate()

statements = spark.read.parquet(f"{LAKE}/pensions/statements")

export = statements.where(F.col("statement").isNotNull()).coalesce(1)
export.write.mode("overwrite").partitionBy("scheme").parquet(f"{LAKE}/out/statements")
spark.stop()
