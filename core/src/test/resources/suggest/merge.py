import logging
import sys
from delta.tables import DeltaTable
from pyspark.sql import SparkSession, functions as F
from shop.store import save

log = logging.getLogger("etl")
spark = SparkSession.builder.getOrCreate()
DRY_RUN = False
TABLES = {"in": "raw.orders", "out": "mart.orders"}
PROPS = {"user": "etl", "driver": "org.postgresql.Driver"}

def main():
    orders = spark.table(TABLES["in"])
    people = spark.read.jdbc("jdbc:postgresql://db.internal/crm", "people", properties=PROPS)
    rates = spark.read.format("jdbc").option("url", sys.argv[1]).option("dbtable", "rates").load()
    extra = spark.read.option("header", True).csv(sys.argv[2] + "/extra")
    rich = orders.join(people, "person").join(rates, "currency").join(extra, "id")
    rich.createOrReplaceTempView("changes")
    size = rich.count()
    if size == 0:
        raise ValueError("no rows")
    spark.sql(open("upsert.sql").read())
    if not DRY_RUN:
        save(rich, TABLES["out"])
    DeltaTable.forName(spark, "mart.people").alias("t").merge(people.alias("s"), "t.id = s.id").whenMatchedUpdateAll().execute()
    rich.where("late").writeTo("mart.late").overwrite(F.col("day") == "2026-01-01")
    try:
        rates.write.mode("append").jdbc("jdbc:postgresql://db.internal/crm", "copy", properties=PROPS)
    except Exception:
        log.exception("failed")
        raise

main()
