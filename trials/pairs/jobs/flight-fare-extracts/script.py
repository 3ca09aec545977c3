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

for name in ("bookings", "routes"):
    spark.read.parquet(f"{args['source']}/{name}").createOrReplaceTempView(name)

if spark.sql("SELECT * FROM routes WHERE region IS NULL").count():
    raise ValueError("a route has no region")

spark.sql("""
    SELECT r.region, b.cabin, avg(b.fare) AS fare, sum(crc32(r.code)) AS checksum
    FROM bookings b
    LEFT JOIN routes r ON b.route = r.route
    GROUP BY r.region, b.cabin
""").write.mode("overwrite").parquet(f"{args['target']}/fares")
spark.sql("SELECT region, count(*) AS routes FROM routes GROUP BY region").write.json(f"{args['target']}/regions")
job.commit()
