"""Places each sign-in in a country, and counts those made away from the tenant's home."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("geo")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)


def table(name):
    return spark.read.parquet(f"{args['source']}/{name}")


def write(frame, name):
    log.info("writing %s", name)
    frame.write.mode("overwrite").parquet(f"{args['target']}/{name}")


def with_tenant(logins, tenants):
    return logins.join(tenants, on="tenant_id", how="inner")


def with_country(logins, blocks):
    in_block = (logins.ip_number >= blocks.first_ip) & (logins.ip_number <= blocks.last_ip)
    return logins.join(blocks, in_block, "left").drop("first_ip", "last_ip")


def foreign_logins(located):
    abroad = (F.col("country") != F.col("home_country")).cast("int")
    return located.groupBy("tenant_id").agg(F.count("*").alias("logins"), F.sum(abroad).alias("abroad"))


def main():
    logins = with_tenant(table("logins"), table("tenants"))
    write(logins.where("failed").groupBy("home_country").count(), "failed_logins")

    located = with_country(logins, table("ip_blocks"))
    write(foreign_logins(located), "foreign_logins")
    job.commit()


if __name__ == "__main__":
    main()
