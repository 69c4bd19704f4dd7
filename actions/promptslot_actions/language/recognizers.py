"""Microsoft's Recognizers-Text models, built once."""

import warnings

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # its source draws syntax warnings when first compiled
    from recognizers_date_time import DateTimeRecognizer
    from recognizers_number import NumberRecognizer

DATES = DateTimeRecognizer("en-us").get_datetime_model()
NUMBERS = NumberRecognizer("en-us").get_number_model()
ORDINALS = NumberRecognizer("en-us").get_ordinal_model()
