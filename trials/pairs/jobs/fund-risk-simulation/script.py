import random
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

funds = spark.read.parquet(f"{args['source']}/funds").collect()
random.seed(1)
losses = []
for fund in funds:
    outcomes = sorted(random.gauss(0, fund.volatility) for _ in range(100_000))
    losses.append((fund.fund, outcomes[1000]))
spark.createDataFrame(losses, "fund long, loss double").write.mode("overwrite").parquet(args["target"])
job.commit()
