import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import Window
from pyspark.sql import functions as F

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
job = Job(glue_context)
job.init(args["JOB_NAME"], args)

payments = spark.read.parquet(f"{args['source']}/payments")
last_hour = Window.partitionBy("card").orderBy("second").rangeBetween(-3600, 0)
scored = payments.withColumn("hour_spend", F.sum("amount").over(last_hour))
scored.write.mode("overwrite").parquet(args["target"])
job.commit()
