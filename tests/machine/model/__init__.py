"""What the people at the tables meant. It imports nothing from the product, so that the two cannot share a fault.

A failed assertion in here says that the product has accepted something that it must refuse.
"""
