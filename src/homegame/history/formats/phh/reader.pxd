cdef describe_table(record, dict fields)
cdef list listed_actions(dict fields)
cdef list recorded(dict fields, str name, players, decimals)
