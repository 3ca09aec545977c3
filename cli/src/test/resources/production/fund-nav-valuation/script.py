"""Values every fund at the day's closing prices."""
import logging
import sys
import time

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("nav")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target", "price_date"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)

POLL_SECONDS = 5


def exists(location):
    path = spark._jvm.org.apache.hadoop.fs.Path(location)
    return path.getFileSystem(spark._jsc.hadoopConfiguration()).exists(path)


def closing_prices(day):
    folder = f"{args['source']}/prices/{day}"
    log.info("fetching closing prices for %s", day)
    while not exists(f"{folder}/_SUCCESS"):
        log.debug("not delivered yet")
        time.sleep(POLL_SECONDS)
    return spark.read.parquet(folder)


def positions():
    holdings = spark.read.parquet(f"{args['source']}/holdings")
    funds = spark.read.parquet(f"{args['source']}/funds")
    return holdings.join(funds, "fund_id").groupBy("fund_name", "security_id").agg(F.sum("units").alias("units"))


def value(held, prices):
    priced = held.join(prices, "security_id", "left")
    return priced.groupBy("fund_name").agg(F.sum(F.col("units") * F.col("close_cents")).alias("nav_cents"))


def main():
    held = positions()
    held.write.mode("overwrite").parquet(f"{args['target']}/fund_positions")
    prices = closing_prices(args["price_date"])
    value(held, prices).write.mode("overwrite").parquet(f"{args['target']}/fund_nav")
    job.commit()


main()
