import sys
from datetime import date

import backfill
from awsglue.context import GlueContext
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["lake", "from", "to"])
glue = GlueContext(SparkContext())

sales = glue.spark_session.read.csv(f"{args['lake']}/canteen/sales.csv", "day date, till int, pence int", header=True)
for column in ["day", "till"]:
    print(column, sales.where(sales[column].isNull()).count(), "nulls", flush=True)

first, last = date.fromisoformat(args["from"]), date.fromisoformat(args["to"])
backfill.run(glue, sales, first, last, f"{args['lake']}/out/tills")
