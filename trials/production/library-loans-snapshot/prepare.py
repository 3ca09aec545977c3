import hashlib
import shutil
from contextlib import suppress

from py4j.protocol import Py4JJavaError
from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/library"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 40, 1, 1).selectExpr(
    "int(id) AS branch_id",
    "concat('district-', id % 8) AS district",
).write.mode("overwrite").parquet(f"{LAKE}/branches")

# An archived Derby database is read-only, so the driver and both executors can open it at once.
shutil.rmtree(f"{LAKE}/circulation", ignore_errors=True)
manager = spark._jvm.java.sql.DriverManager
statement = manager.getConnection(f"jdbc:derby:{LAKE}/circulation;create=true").createStatement()


def table(name, columns, rows):
    statement.execute(f"CREATE TABLE {name} ({columns})")
    for start in range(0, len(rows), 50):
        statement.execute(f"INSERT INTO {name} VALUES {', '.join(map(repr, rows[start : start + 50]))}")


def record(number):
    return hashlib.shake_128(str(number).encode()).hexdigest(120)


table("ITEM_FORMATS", "FORMAT_ID INT, LABEL VARCHAR(20), LOAN_DAYS INT", [(n, f"format-{n}", 7 * n + 7) for n in range(5)])
table("ITEMS", "ITEM_ID INT, CATALOGUE_RECORD VARCHAR(240)", [(n, record(n)) for n in range(4000)])
table("ISSUES", "ISSUE_NO INT, DAYS_OUT INT", [(n, n * 7 % 45) for n in range(100)])
statement.execute(
    """CREATE VIEW LOANS AS
    SELECT ISSUE_NO * 4000 + ITEM_ID AS LOAN_ID, MOD(ITEM_ID, 40) AS BRANCH_ID, MOD(ITEM_ID, 5) AS FORMAT_ID,
           DAYS_OUT, CATALOGUE_RECORD
    FROM --DERBY-PROPERTIES joinOrder=FIXED
         ISSUES, ITEMS"""
)
with suppress(Py4JJavaError):  # Derby reports a clean shutdown as an exception.
    manager.getConnection(f"jdbc:derby:{LAKE}/circulation;shutdown=true")
shutil.make_archive(f"{LAKE}/circulation", "zip", LAKE, "circulation")
