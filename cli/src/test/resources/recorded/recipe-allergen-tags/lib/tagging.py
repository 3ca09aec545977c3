import time

from pyspark.sql import functions as F
from pyspark.sql.types import StringType


@F.udf(returnType=StringType())
def title(name):
    return name.title()


@F.udf(returnType=StringType())
def allergens(ingredients):
    time.sleep(0.05)  # Stands for a call to a slow service.
    return ",".join(word for word in ingredients.split() if word in ("flour", "butter"))


def with_titles(chefs):
    return chefs.withColumn("name", title("name"))


def with_allergens(recipes):
    return recipes.withColumn("allergens", allergens("ingredients"))
