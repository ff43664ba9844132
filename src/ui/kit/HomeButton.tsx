export function HomeButton({ app }: { app: App }): JSX.Element {
  return (
    <Button label={TEXT.toTitle} onPress={() => app.go({ mode: 'title' })}>
      <Glyph name="home" />
    </Button>
  );
}
