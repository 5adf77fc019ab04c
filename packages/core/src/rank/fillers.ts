import { lazy } from "../support/index.ts";

// What questions are made of besides their subject. Unlike stop words, these are listed by language, since one
// language's filler is another's subject ("die", "car", "door"), and they still count in ranking.
const FILLERS = [
  "the what which how do does is are can i my get got need needs use used using make take takes go goes mean means want know find see say give put work works happen happens fix long often far soon quickly more most less least not no own other another something someone anything also only just still ever up out off after before without while until compare difference between way possible have has sell offer last",
  "der die das den dem des ein eine einen einem einer und oder ist sind hat haben habe hast war wird werden kann können muss müssen darf soll gibt es ich wir sie man mich mir uns mein meine meinen meinem meiner ihr ihre sich wie was wer wo wann warum welche welcher welches welchen viel viele lange oft hoch mehr als für mit von vom zu zum zur bei beim auf an am in im aus nach bis über um wenn ob dass nicht kein keine auch noch nur etwas bekomme bekommt brauche braucht bedeutet tun macht geht sein haben lautet heißt gilt",
  "le la les un une des du de au aux et ou est sont a ai ont y il elle ils on je j l d qu n nous vous me m se mon ma mes votre vos notre son sa ses ce cet cette ces que qui quoi quel quelle quels quelles quand comment combien pourquoi où pour avec dans sur par en à ne pas plus si peut puis peux dois doit faut faire fait avez avoir être existe signifie temps t",
  "el la los las un una unos unas de del al y o es son está están hay tiene tienen tengo se me mi mis su sus lo qué que cuál cuáles cómo cuándo dónde quién cuánto cuánta cuántos cuántas para con por en a no más si puedo puede debo debe hacer hago necesito significa",
  "o a os as um uma de do da dos das no na nos nas ao e ou é são há tem tenho se eu meu minha seu sua que qual quais como quando onde quem quanto quanta quantos quantas para com por em não mais posso pode devo fazer preciso significa",
  "il lo la i gli le un uno una di del della dei delle al alla nel nella e o è sono ha ho c ci si mi mio mia che cosa quale quali qual come quando dove chi quanto quanta quanti quante per con da in a non più se posso può devo fare serve significa",
  "de het een en of is zijn heeft heb hebben er ik we wij je u mijn uw wat wie waar wanneer waarom hoe hoeveel welke welk lang vaak voor met van op in aan bij naar om te niet geen meer dan als kan kun mag moet krijg doe betekent",
];

const languages = lazy(() => FILLERS.map((words) => new Set(words.split(" "))));

/** The fillers of the language that has the most of a text's words. */
export function fillersFor(words: string[]): Set<string> {
  const countIn = (fillers: Set<string>): number => words.filter((word) => fillers.has(word.toLowerCase())).length;
  return languages().reduce((best, each) => (countIn(each) > countIn(best) ? each : best));
}
