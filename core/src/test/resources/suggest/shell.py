import logging
import os
import sys
import boto3
import pandas as pd
import psycopg2
import requests
import awswrangler as wr

s3 = boto3.client("s3")
db = psycopg2.connect(host="db.internal", dbname="crm")
cursor = db.cursor()
day = sys.argv[1]
rates = requests.get("https://rates.internal/today").json()
sales = pd.read_csv("s3://lake/sales.csv")
people = pd.read_sql("SELECT * FROM people", db)
both = sales.merge(people, on="id")
cursor.execute("DELETE FROM totals WHERE day = %s", (day,))
cursor.execute("INSERT INTO totals SELECT * FROM staged")
db.commit()
both.to_csv("/tmp/both.csv")
s3.upload_file("/tmp/both.csv", "lake", "out/both.csv")
wr.s3.to_parquet(df=both, path=f"s3://lake/both/{day}", dataset=True, mode="append")
print(len(both))
