import sys

import openpyxl

print(openpyxl.__version__, sys.argv)
