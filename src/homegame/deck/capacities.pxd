cpdef enum:
    FULL_PACK = 52
    MOST_SEATS = 10
    MOST_HELD = 7  # by one seat at one time
    MOST_THROWN = 21  # by one seat in one hand: three draws of a whole hand
    MOST_BOARDS = 2  # a hand that is run twice uses both
    MOST_ON_BOARD = 5
    MOST_HALVES = 2  # the rankings that divide a pot
    MOST_STREETS = 8
