import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
job = Job(glue_context)
job.init(args["JOB_NAME"], args)

spark.read.parquet(f"{args['source']}/premiums").createOrReplaceTempView("premiums")
spark.sql("""
    WITH holders AS (SELECT holder, sum(premium) AS paid FROM premiums GROUP BY holder)
    SELECT floor(paid / 500) AS band, count(*) AS holders FROM holders GROUP BY 1
""").coalesce(1).write.mode("overwrite").csv(args["target"], header=True)
job.commit()
