import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
job = Job(glue_context)
job.init(args["JOB_NAME"], args)

views = spark.read.parquet(f"{args['source']}/views")
parsed = views.select(
    F.regexp_extract("url", r"/shop/(\w+)/item", 1).alias("section"),
    F.sha2(F.concat_ws("|", "visitor", "url"), 256).alias("view_key"),
)
totals = parsed.groupBy("section").agg(F.count("*").alias("views"), F.approx_count_distinct("view_key").alias("unique"))
totals.write.mode("overwrite").parquet(args["target"])
job.commit()
