from homegame.history.formats.phh.fields cimport by_seat, for_money, load, optional, required

cdef describe_table(record, dict fields)
cdef list listed_actions(dict fields)
cdef list recorded(dict fields, str name, players, decimals)
cdef check_results(playback, dict results, str text)
