from warchest import console


def main() -> None:
    console.write("Next")
    while True:
        console.put(console.key())
