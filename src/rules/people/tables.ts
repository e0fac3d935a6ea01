/** What someone does, by the kind of place in which they live. */
export const ROLES = {
  country: `miller beekeeper midwife thatcher wellDigger carter reeve gooseherd brewer veteran shrineKeeper
    gravedigger ropemaker peddler`.split(/\s+/),
  town: `clerk glassblower notary pawnbroker crier lamplighter mapmaker formerAgent caravanMaster
    physician poorNoble printer fencingTeacher weigher rubbingDealer senateRunner`.split(/\s+/),
  fort: `quartermaster gateSergeant armorer armySurgeon paymaster jailer scout recruit`.split(/\s+/),
  ruins: `scavenger lastResident antiquary tombRobber squatter stoneCarter`.split(/\s+/),
  lair: `prisoner lairCook goBetween runaway watcher survivor`.split(/\s+/),
  meadow: `shepherd horseBreaker gleaner surveyor`.split(/\s+/),
  forest: `charcoalBurner poacher resinTapper swineherd`.split(/\s+/),
  hills: `goatherd quarrier oliveGrower beaconKeeper`.split(/\s+/),
  mountain: `passGuide gemSeeker stargazer iceCutter`.split(/\s+/),
  marsh: `reedCutter eelCatcher leechGatherer peatDigger`.split(/\s+/),
  lake: `ferrier netMender boatBuilder wreckDiver`.split(/\s+/),
  road: `pilgrim tinker deserter balladSinger sellsword herbSeller`.split(/\s+/),
};

export const WANTS =
  `fatherDebt brother horseBack senateSeat seeCity rubbing buryBones apprentice rival pardon ring
    roof seedGrain letter learnRead trollPeace cyclopsEye serpentBlood leave marry breakMatch
    oldName icon smashIcons safeRoad revenge sister cure mistMap greenField sword partner witness
    inn blueGlass furCoat lampOil dog beast quiet song school bridge wages heir daughter duel star
    ledgerPage oldFriend feast gem well vote pilgrimage ransom trueCoin lastFight boundary twin`.split(/\s+/);

export const SECRETS =
  `informer royal falseDeath counterfeiter banditKin vampireServant trollGifts prays stolenName
    hoard arson hidesDebtor cannotRead deserted poisoner twoFamilies runeMind serpentEgg
    cyclopsFriend forger shortWeight soldFriend spy mistChild graveGoods burnedBook paysOthers
    dying foundling fence coward tunnel saltedField blackmailed blackmailer falseMap agentOnce
    bitten wager plot falsePilgrim megalith witchPupil inLove falseRansom buriedChest rottenGrain
    hearsRain killedPartner boughtDebt horseThief votes thrallSon noSecret lure glassRecipe
    entrails debtFree beastKeeper lastOrder`.split(/\s+/);
