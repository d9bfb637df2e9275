cc_binary(name="show", srcs=["show.cc"], deps=["//core/pgn","//core/openings","//service/text/openings"])
