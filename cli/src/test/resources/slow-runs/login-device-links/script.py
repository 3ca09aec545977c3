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

spark.read.parquet(f"{args['source']}/logins").createOrReplaceTempView("logins")
links = spark.sql("""
    SELECT a.country, count(*) AS links, min(abs(a.second - b.second)) AS closest
    FROM logins a
    JOIN logins b ON a.device = b.device AND a.account < b.account
    GROUP BY a.country
""")
links.write.mode("overwrite").parquet(args["target"])
job.commit()
