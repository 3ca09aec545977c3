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

spark.read.parquet(f"{args['source']}/calls").createOrReplaceTempView("calls")
spark.udf.register("digits", lambda text: "".join(c for c in text if c.isdigit()))
by_prefix = spark.sql("""
    SELECT substr(digits(dialled), 1, 4) AS prefix, count(*) AS calls, sum(seconds) AS seconds
    FROM calls
    WHERE seconds > 0
    GROUP BY 1
""")
by_prefix.write.mode("overwrite").parquet(args["target"])
job.commit()
