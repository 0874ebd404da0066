#error(
  """
  Tintype runs only on Linux, so on a Mac work in a container: docker run --rm -it -v "$PWD":/work -w /work swift:6.3 \
  bash -c 'apt-get update && apt-get install -y make libpng-dev && exec bash'
  """)
