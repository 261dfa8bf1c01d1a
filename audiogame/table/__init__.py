"""One game in progress: the host that holds the cards, and each listener's client.

A solo game is a table with one person. `remote` has what it takes to seat a friend.
"""
